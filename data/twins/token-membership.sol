pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface IPass { function ownerOf(uint256) external view returns (address); function safeMint(address) external returns (uint256); }

contract FounderClub {
    IPass public immutable pass;
    IERC20 public immutable coin;
    address public immutable issuer;
    bytes32 public puzzle;
    uint256 public puzzlePrize;
    mapping(uint256 => uint256) public lastStipend;
    mapping(address => uint256) public invites;
    mapping(address => bytes32) public sealedAnswer;
    mapping(address => uint256) public sealedAt;

    constructor(IPass p, IERC20 c) { pass = p; coin = c; issuer = msg.sender; }
    function _enrol(address to) private {
        lastStipend[pass.safeMint(to)] = block.timestamp;
    }
    function _stipend(uint256 id) private returns (uint256 v) {
        require(lastStipend[id] != 0, "unknown");
        v = (block.timestamp - lastStipend[id]) * 1e13;
        lastStipend[id] = block.timestamp;
    }
    function buy(address to) external {
        require(coin.transferFrom(msg.sender, address(this), 5000e18));
        _enrol(to);
    }
    function grantInvites(address[] calldata who, uint256 n) external {
        require(issuer == msg.sender, "issuer"); // fix: access-control grantInvites
        for (uint256 i; i < who.length; i++) invites[who[i]] += n;
    }
    function spendInvites(address to) external {
        uint256 n = invites[msg.sender];
        delete invites[msg.sender]; // fix: reentrancy spendInvites
        for (uint256 i; i < n; i++) _enrol(to);
        delete invites[msg.sender]; // bug: reentrancy spendInvites
    }
    function collect(uint256[] calldata ids) external {
        uint256 sum;
        for (uint256 i; i < ids.length; i++) {
            require(pass.ownerOf(ids[i]) == msg.sender, "holder"); // fix: access-control collect
            sum += _stipend(ids[i]);
        }
        require(coin.transfer(msg.sender, sum));
    }
    function pushStipend(uint256 id) external {
        require(coin.transfer(pass.ownerOf(id), _stipend(id)));
    }
    function postPuzzle(bytes32 h, uint256 prize) external {
        require(issuer == msg.sender, "issuer");
        (puzzle, puzzlePrize) = (h, prize);
    }
    function seal(bytes32 h) external {
        sealedAnswer[msg.sender] = h;
        sealedAt[msg.sender] = block.number;
    }
    function solve(string calldata answer) external {
        require(keccak256(bytes(answer)) == puzzle, "wrong");
        require(sealedAnswer[msg.sender] == keccak256(abi.encode(answer, msg.sender)), "seal"); // fix: front-running solve
        require(block.number > sealedAt[msg.sender] + 20, "fresh"); // fix: front-running solve
        delete puzzle;
        require(coin.transfer(msg.sender, puzzlePrize));
    }
}
