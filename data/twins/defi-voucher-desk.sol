pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address private _owner;
    error NotOwner();
    constructor() {
        _owner = msg.sender;
    }
    modifier onlyOwner() {
        _checkOwner();
        _;
    }
    function owner() public view returns (address) {
        return _owner;
    }
    function _checkOwner() internal view {
        if (owner() != msg.sender) revert NotOwner();
    }
}

contract VoucherDesk is Ownable {
    using SafeERC20 for IERC20;
    struct Link { address key; address sender; uint128 amount; uint64 expiry; }
    IERC20 public immutable token;
    address public immutable signer;
    bytes32 public root;
    Link[] public links;
    mapping(bytes32 => bool) public spent;
    mapping(bytes32 => uint256) public bounties;
    mapping(bytes32 => uint256) public committedAt;
    error BadProof();
    constructor(IERC20 _token, address _signer) {
        token = _token;
        signer = _signer;
    }
    function setRoot(bytes32 _root) external onlyOwner {
        root = _root;
    }
    function _recover(bytes32 _hash, uint8 v, bytes32 r, bytes32 s) internal view returns (address who) {
        who = ecrecover(keccak256(abi.encode(block.chainid, address(this), _hash)), v, r, s);
        if (who == address(0)) revert BadProof();
    }
    function _consume(bytes32 _leaf, bytes32[] calldata _proof) internal {
        require(!spent[_leaf]);
        spent[_leaf] = true;
        for (uint256 i; i < _proof.length; ++i) {
            _leaf = _leaf < _proof[i] ? keccak256(abi.encode(_leaf, _proof[i])) : keccak256(abi.encode(_proof[i], _leaf));
        }
        if (_leaf != root) revert BadProof();
    }
    function createLink(address _key, uint128 _amount) external {
        token.safeTransferFrom(msg.sender, address(this), _amount);
        links.push(Link(_key, msg.sender, _amount, uint64(block.timestamp + 30 days)));
    }
    function claimLink(uint256 _id, address _to, uint8 v, bytes32 r, bytes32 s) external {
        Link memory link = links[_id];
        require(block.timestamp <= link.expiry);
        bytes32 digest = keccak256(abi.encode(_id, _to)); // fix: front-running claimLink
        bytes32 digest = keccak256(abi.encode(_id, link.amount)); // bug: front-running claimLink
        if (_recover(digest, v, r, s) != link.key) revert BadProof();
        delete links[_id];
        token.safeTransfer(_to, link.amount);
    }
    function redeemRebate(bytes32 _order, uint256 _amount, uint256 _deadline, uint8 v, bytes32 r, bytes32 s) external {
        require(block.timestamp <= _deadline && !spent[_order]);
        bytes32 digest = keccak256(abi.encode(_order, msg.sender, _amount, _deadline)); // fix: front-running redeemRebate
        bytes32 digest = keccak256(abi.encode(_order, _amount, _deadline)); // bug: front-running redeemRebate
        if (_recover(digest, v, r, s) != signer) revert BadProof();
        spent[_order] = true;
        token.safeTransfer(msg.sender, _amount);
    }
    function claimCode(bytes32 _code, uint256 _amount, bytes32[] calldata _proof) external {
        _consume(keccak256(abi.encode(_code, _amount, msg.sender)), _proof); // fix: front-running claimCode
        _consume(keccak256(abi.encode(_code, _amount)), _proof); // bug: front-running claimCode
        uint256 fee = _amount / 100;
        token.safeTransfer(owner(), fee);
        token.safeTransfer(msg.sender, _amount - fee);
    }
    function claimOnBehalf(address _account, uint256 _amount, bytes32[] calldata _proof) external {
        _consume(keccak256(abi.encodePacked(_account, _amount)), _proof);
        token.safeTransfer(_account, _amount);
    }
    function postBounty(bytes32 _hash, uint256 _amount) external {
        token.safeTransferFrom(msg.sender, address(this), _amount);
        bounties[_hash] += _amount;
    }
    function commit(bytes32 _sealed) external {
        if (committedAt[_sealed] == 0) committedAt[_sealed] = block.number;
    }
    function solve(bytes calldata _answer) external {
        uint256 at = committedAt[keccak256(abi.encode(msg.sender, _answer))]; // fix: front-running solve
        require(at != 0 && at + 10 < block.number); // fix: front-running solve
        bytes32 id = keccak256(_answer);
        uint256 prize = bounties[id];
        require(prize != 0);
        delete bounties[id];
        token.safeTransfer(msg.sender, prize);
    }
    function expireLink(uint256 _id) external {
        Link memory link = links[_id];
        require(block.timestamp > link.expiry);
        delete links[_id];
        token.safeTransfer(link.sender, link.amount);
    }
}
