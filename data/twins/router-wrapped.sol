pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IWrapped { function mint(address, uint256) external; function burn(address, uint256) external; }
interface IMessenger { function remoteSender() external view returns (address); function post(address, bytes calldata) external; }
contract MintingPortal {
    IMessenger public messenger;
    address public counterpart;
    address[] public validators;
    mapping(address => bool) public isValidator;
    mapping(address => address) public remoteOf;
    mapping(bytes32 => bool) public processed;
    event Exit(address token, address to, uint64 amount);
    constructor() { counterpart = address(1); }
    function initialize(IMessenger m, address c, address[] calldata set) external {
        require(counterpart == address(0), "initialised"); // fix: access-control initialize
        require(c != address(0) && set.length > 2);
        messenger = m;
        counterpart = c;
        validators = set;
        for (uint256 i; i < set.length; i++) isValidator[set[i]] = true;
    }
    function _fromCounterpart() internal view returns (bool) {
        return msg.sender == address(messenger) && messenger.remoteSender() == counterpart;
    }
    function mapToken(address local, address remote) external {
        require(_fromCounterpart(), "origin");
        remoteOf[local] = remote;
    }
    function finalizeDeposit(address local, address to, uint256 amount) external {
        require(_fromCounterpart(), "origin"); // fix: access-control finalizeDeposit
        _fromCounterpart(); // bug: access-control finalizeDeposit
        require(remoteOf[local] != address(0), "token");
        IWrapped(local).mint(to, amount);
    }
    function fastMint(address local, address to, uint256 amount, uint256 seq, bytes32[3][] calldata sigs) external {
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), local, to, amount, seq));
        require(!processed[h] && sigs.length * 3 > validators.length * 2, "quorum");
        processed[h] = true;
        address last;
        for (uint256 i; i < sigs.length; i++) {
            address v = ecrecover(h, uint8(uint256(sigs[i][0])), sigs[i][1], sigs[i][2]);
            require(v > last, "order");
            require(isValidator[v], "validator"); // fix: access-control fastMint
            last = v;
        }
        IWrapped(local).mint(to, amount);
    }
    function withdraw(address local, address remote, address to, uint256 amount) external {
        require(remote != address(0), "token");
        require(remoteOf[local] == remote, "pairing"); // fix: access-control withdraw
        IWrapped(local).burn(msg.sender, amount);
        messenger.post(counterpart, abi.encodeWithSignature("release(address,address,uint256)", remote, to, amount));
    }
    function withdrawCompact(address local, address to, uint256 amount) external {
        require(remoteOf[local] != address(0), "token");
        require(amount <= type(uint64).max, "size"); // fix: arithmetic withdrawCompact
        IWrapped(local).burn(msg.sender, amount);
        messenger.post(counterpart, abi.encodePacked(remoteOf[local], to, uint64(amount)));
        emit Exit(local, to, uint64(amount));
    }
}
