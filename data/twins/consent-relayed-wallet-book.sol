pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract GaslessLedger is Ownable {
    struct Cheque { address drawer; address payee; uint256 amount; uint256 tip; uint256 nonce; }
    IERC20 public immutable stable;
    address public trustedForwarder;
    mapping(address => uint256) public credit;
    mapping(address => mapping(uint256 => bool)) public usedNonce;
    mapping(address => address) public heir;
    mapping(address => uint256) public lastSeen;

    constructor(IERC20 stable_, address forwarder_) {
        stable = stable_;
        trustedForwarder = forwarder_;
    }

    function setForwarder(address forwarder) external onlyOwner {
        trustedForwarder = forwarder;
    }

    function load(address account, uint256 amount) external {
        require(stable.transferFrom(_msgSender(), address(this), amount));
        credit[account] += amount;
    }

    function onTokenTransfer(address sender, uint256 amount, bytes calldata data) external returns (bool) {
        require(msg.sender == address(stable)); // fix: access-control onTokenTransfer
        require(stable.balanceOf(address(this)) >= amount); // bug: access-control onTokenTransfer
        address account = data.length == 0 ? sender : abi.decode(data, (address));
        credit[account] += amount;
        return true;
    }

    function receiveApproval(address from, uint256 amount, address token, bytes calldata extra) external {
        require(token == address(stable));
        require(msg.sender == token); // fix: access-control receiveApproval
        address account = abi.decode(extra, (address));
        require(stable.transferFrom(from, address(this), amount));
        credit[account] += amount;
    }

    function unload(address to, uint256 amount) external {
        address account = _msgSender();
        credit[account] -= amount;
        lastSeen[account] = block.timestamp;
        require(stable.transfer(to, amount));
    }

    function relayedPay(address from, address to, uint256 amount, uint256 fee) external {
        require(msg.sender == trustedForwarder); // fix: access-control relayedPay
        require(fee <= amount / 100);
        credit[from] -= amount + fee;
        credit[to] += amount;
        credit[msg.sender] += fee;
    }

    function cash(Cheque calldata c, uint8 v, bytes32 r, bytes32 s) external {
        address signer = ecrecover(keccak256(abi.encode(address(this), block.chainid, c)), v, r, s);
        require(signer != address(0) && signer == c.drawer); // fix: access-control cash
        require(signer != address(0) && signer == c.payee); // bug: access-control cash
        require(!usedNonce[c.drawer][c.nonce]);
        usedNonce[c.drawer][c.nonce] = true;
        credit[c.drawer] -= c.amount + c.tip;
        credit[c.payee] += c.amount;
        credit[trustedForwarder] += c.tip;
    }

    function voidCheque(uint256 nonce) external {
        usedNonce[_msgSender()][nonce] = true;
    }

    function nameHeir(address who) external {
        address account = _msgSender();
        heir[account] = who;
        lastSeen[account] = block.timestamp;
    }

    function inherit(address account) external {
        address to = heir[account];
        require(to != address(0) && block.timestamp > lastSeen[account] + 730 days);
        uint256 amount = credit[account];
        credit[account] = 0;
        credit[to] += amount;
    }

    function _msgSender() internal view returns (address) {
        if (msg.sender == trustedForwarder && msg.data.length >= 20) {
            return address(bytes20(msg.data[msg.data.length - 20:]));
        }
        return msg.sender;
    }
}
